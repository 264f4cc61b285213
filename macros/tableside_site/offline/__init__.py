"""Two ways to use a site with no signal: installed by the browser, or opened from a folder."""
