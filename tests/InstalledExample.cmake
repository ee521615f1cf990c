# Installs simcore, and builds and runs the example game against it with Qt out of reach.
set(work ${BUILD}/installed_example)
file(REMOVE_RECURSE ${work})
set(CMAKE_EXECUTE_PROCESS_COMMAND_ECHO STDOUT)
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --component library --prefix ${work}/prefix
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} -S ${SOURCE}/example -B ${work}/game -G Ninja -DCMAKE_PREFIX_PATH=${work}/prefix
    -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DCMAKE_CXX_FLAGS=${FLAGS} -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_BUILD_RPATH=${RPATH}
    -Wno-unused-cli COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} --build ${work}/game COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${work}/game/game ${SOURCE}/example/room.bulkhead OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
if(NOT output MATCHES " 2 s +101\\.3.*10 s +[1-5][0-9]\\.")
    message(FATAL_ERROR "The room should hold its air for 2 s, and then lose about half in 8 s:\n${output}")
endif()
