from tools.caravan.cli import main

main()
