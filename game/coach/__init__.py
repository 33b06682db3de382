"""The coach: hints, grades and lessons. It judges from a SeatView and answers with data."""
