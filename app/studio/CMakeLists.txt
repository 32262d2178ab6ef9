cartwright_folders()
cartwright_program(cartwright SOURCES main.cpp LINK cartwright::studio::window)
cartwright_use_headers(cartwright widget)

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
if(WIN32)
    configure_file(${packaging}/studio.rc.in studio.rc @ONLY)
    target_sources(cartwright PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/studio.rc)
    target_link_options(cartwright PRIVATE -mwindows) # no terminal window
elseif(APPLE)
    target_sources(cartwright PRIVATE ${packaging}/cartwright.icns)
    set_source_files_properties(${packaging}/cartwright.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(cartwright PROPERTIES OUTPUT_NAME Cartwright MACOSX_BUNDLE ON
        MACOSX_BUNDLE_INFO_PLIST ${packaging}/Info.plist.in)
endif()
