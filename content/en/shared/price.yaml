input:
  price: $ per GPU-hour
help:
  price: The price per GPU-hour. 0 uses an example price in US dollars, which a custom GPU does not have.
blank:
  price: unset
