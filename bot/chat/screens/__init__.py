"""Pure functions from views of tables and boards to texts and keyboards."""
