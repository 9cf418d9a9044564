std = "min"
max_line_length = 100
files["love"] = { std = "luajit+love" }
files["tests"] = { std = "max" }
files["types"] = { unused = false, unused_args = false }
