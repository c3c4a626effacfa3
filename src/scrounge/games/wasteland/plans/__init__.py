"""Floor plans that look like the buildings they were."""
