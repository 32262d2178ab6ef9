#pragma once

#include "commands.h"

namespace CLI {
class App;
}

namespace cli {

/// The options of `export`, which say by the output's name what is written.
class ExportOptions {
public:
    explicit ExportOptions(CLI::App& command);

    Exit run(const std::string& cart);

private:
    void addNumber(const char* name, int& number, int least, int most, const std::string& purpose);
    void addGameOptions();
    size_t given(std::initializer_list<const char*> options) const;
    std::optional<ship::Target> target(const std::string& extension) const;

    CLI::App& m_command;
    std::string m_out;
    std::string m_program;
    PictureExport m_picture;
    SoundExport m_sound;
    GameExport m_game;
};

} // namespace cli
