# Most of the time goes on reading the same C++ headers for each interface, so each of these is compiled in one piece.
foreach(kind c cpp fastrtps_c fastrtps_cpp introspection_c)
  if(TARGET ${PROJECT_NAME}__rosidl_typesupport_${kind})
    set_target_properties(${PROJECT_NAME}__rosidl_typesupport_${kind} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
endforeach()
