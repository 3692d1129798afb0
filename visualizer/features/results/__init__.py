"""A learner saves a search by hand, and the teacher gets a report on the class."""
