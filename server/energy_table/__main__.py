"""`python -m energy_table` is the `energy-table` command. The launchers of earlier releases start the table so."""

from energy_table.launcher import main

main()
