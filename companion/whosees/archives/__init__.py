"""Reads each site's data export into the same records as the extension's."""
