"""Internal: buttons, entries, dialogs and bars. Import them from `actorgrid`."""
