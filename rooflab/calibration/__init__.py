"""`rooflab fit`: the parameters of the modeled basis, and their scores on rows left out."""
