# A simulated world. In a change, whatever is left empty stays as it is.
float64[<=3] pose     # x and y in meters, and the heading in radians
string[] lit
string[] dark
float64[<=1] battery  # 0 to 1
string[] objects
float64[] objects_m   # x, y and z of each
uint32 collisions     # since the last reset; it cannot be changed
