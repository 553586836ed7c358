foreach(name files rules)
  hazumi_add_test(bulletml.${name} test_${name}.c)
  target_link_libraries(test_bulletml.${name} PRIVATE hazumi_bulletml)
endforeach()
