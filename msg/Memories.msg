uint32 count     # of facts and preferences
string[] newest  # the last few
string problem   # why the store cannot be used; empty if it can
