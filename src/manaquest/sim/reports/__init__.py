"""What a run of games showed: for programs, for a terminal, as a page, and for a spreadsheet."""
