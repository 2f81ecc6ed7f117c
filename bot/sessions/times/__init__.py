"""The parts of a typed time: its words, lengths, hours, days and zones."""
