"""Pure functions from scenes and boards to texts and keyboards."""
