"""The twelve cities, three to a leg of the road. A landmark is within 330 of x = 0."""
