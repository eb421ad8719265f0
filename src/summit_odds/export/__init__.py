"""`summit-odds export`: the whole course as a JupyterLite site that needs no server of ours."""
