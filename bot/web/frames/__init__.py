"""What the app is sent: views and settings as JSON, worded for their reader."""
