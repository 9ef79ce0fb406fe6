"""The left pane: lists, followed topics and feeds."""
