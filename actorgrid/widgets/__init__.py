"""Internal: buttons, entries and dialogs. Import them from `actorgrid`."""
