"""`diagnose`: from what a person has about a deployment, to what they should change."""
