execute_process(COMMAND ${qt}/bin/macdeployqt ${root}/Cartwright.app -libpath=${qt}/lib COMMAND_ERROR_IS_FATAL ANY)
file(GLOB libraries ${root}/Cartwright.app/Contents/Frameworks/*)
