render_dep = declare_dependency(dependencies: [core_dep, cairo_dep])
