#include "cart/model/tabs.h"

#include "cart/model/lines.h"

namespace cart {

std::vector<std::string_view> splitTabs(std::string_view code) {
    std::vector<std::string_view> tabs;
    size_t start = 0;
    for (std::string_view rest = code; !rest.empty();) {
        const size_t lineStart = code.size() - rest.size();
        const std::string_view line = takeLine(rest);
        if (line.substr(0, line.find('\n')) != tabSeparator)
            continue;
        tabs.push_back(code.substr(start, lineStart > start ? lineStart - start - 1 : 0));
        start = lineStart + line.size();
    }
    tabs.push_back(code.substr(start));
    return tabs;
}

std::string joinTabs(std::span<const std::string_view> tabs) {
    std::string code;
    for (size_t index = 0; index < tabs.size(); ++index) {
        if (index > 0)
            code.append("\n").append(tabSeparator).append("\n");
        code += tabs[index];
    }
    return code;
}

std::string joinTabs(std::span<const std::string> tabs) {
    return joinTabs(std::vector<std::string_view>(tabs.begin(), tabs.end()));
}

std::string_view tabTitle(std::string_view tab) {
    while (!tab.empty()) {
        const std::string_view line = trimmed(takeLine(tab));
        if (!line.empty() && !line.starts_with("--") && !line.starts_with("//"))
            break;
        if (const std::string_view words = trimmed(line, " \t-/=*#~_[]"); !words.empty())
            return words;
    }
    return {};
}

size_t endOfTitle(std::string_view code) {
    size_t at = 0;
    for (std::string_view rest = code; rest.starts_with("--") && !rest.starts_with("--[") && !rest.starts_with("-->8");
         rest = code.substr(at))
        at += std::min(rest.find('\n'), rest.size() - 1) + 1;
    return at;
}

} // namespace cart
