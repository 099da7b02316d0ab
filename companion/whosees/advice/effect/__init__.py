"""Makes the wizard's settings take effect on a site, as far as the site allows."""
