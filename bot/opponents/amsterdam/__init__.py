"""Computer players of Ticket to Ride: Amsterdam."""
