"""Paper seats at a table: what they are told to do, what they tell, and when they may respond."""
