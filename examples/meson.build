examples = {}
foreach name : ['duel', 'queens']
  examples += {name: executable(name, name + '.c', dependencies: libtertius_dep)}
endforeach
