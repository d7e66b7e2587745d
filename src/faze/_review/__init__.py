"""People's labels: their queues, the local page, sheets for other raters, and agreement."""
