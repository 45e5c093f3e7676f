formats_dep = declare_dependency(dependencies: [games_dep, gio_dep])
