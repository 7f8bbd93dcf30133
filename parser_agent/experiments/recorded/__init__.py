"""The benchmark that ships: tasks on real applications, with a recording that stands in for them."""
