cmake_minimum_required(VERSION 3.20)
project(edgevox_ros)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(builtin_interfaces REQUIRED)

file(GLOB interfaces RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
  msg/*.msg srv/*.srv action/*.action)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces} DEPENDENCIES builtin_interfaces)
include(cmake/unity.cmake)

# rosidl has already called ament_python_install_package(${PROJECT_NAME}) and a second call
# clashes, so our modules are installed into the package that it generated.
# Under pip, setuptools installs them and the command instead.
option(INSTALL_PYTHON_SOURCES "Install the Python modules and the edgevox-ros command" ON)
if(INSTALL_PYTHON_SOURCES)
  install(DIRECTORY ${PROJECT_NAME}/ DESTINATION ${PYTHON_INSTALL_DIR}/${PROJECT_NAME}
    PATTERN "__pycache__" EXCLUDE)
  install(PROGRAMS scripts/start DESTINATION bin RENAME edgevox-ros)
endif()
foreach(node agent arm audio base guard panda sim stt tts viewer web)
  install(PROGRAMS scripts/start DESTINATION lib/${PROJECT_NAME} RENAME ${node})
endforeach()
install(DIRECTORY launch config sim DESTINATION share/${PROJECT_NAME} PATTERN "__pycache__" EXCLUDE)

ament_export_dependencies(rosidl_default_runtime)
ament_package()
