std = "min"
max_line_length = 100
files["bindings/lua/love"] = { std = "luajit+love" }
files["bindings/lua/tests"] = { std = "max" }
files["bindings/lua/types"] = { unused = false }
