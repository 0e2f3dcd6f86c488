"""The mean times of clients that each send a new request as soon as the last is answered.

These formulas follow the scheduler in `rooflab.simulate.engine`, counting in its steps. All clients
start together, and the lengths of their answers spread them out from round to round. Constants
without a stated reason were set against that scheduler, never against measurements.
"""
