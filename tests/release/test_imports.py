import graphlib

import grimp


def test_no_module_imports_itself_by_way_of_others():
    graph = grimp.build_graph("treespeak", cache_dir=None)
    imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(imports) > 100
