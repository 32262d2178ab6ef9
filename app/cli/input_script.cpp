#include "input_script.h"

#include "cart/error.h"
#include "cart/files.h"
#include "cart/lines.h"

#include <sstream>

namespace cli {

InputScript readInputScript(const std::filesystem::path& path) {
    InputScript script;
    const std::string text = cart::readText(path);
    std::string_view rest = text;
    for (int number = 1; !rest.empty(); ++number) {
        std::string_view line = cart::takeLine(rest);
        line = cart::trimmed(line.substr(0, line.find('#')));
        if (line.empty())
            continue;
        std::istringstream words{std::string(line)};
        int64_t tick = 0;
        int buttons = 0;
        if (!(words >> tick >> buttons) || !words.eof() || tick < 0 || buttons < 0 || buttons > UINT16_MAX)
            throw cart::Error(cart::Message::tr("%1:%2: expected a tick and the buttons (0-65535), such as \"120 16\"")
                                  .arg(path.string())
                                  .arg(number));
        script[tick] = buttons;
    }
    return script;
}

} // namespace cli
