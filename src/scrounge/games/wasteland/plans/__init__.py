"""Floor plans that look like what the place was. All of them are ours."""
