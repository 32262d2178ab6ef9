#include "minify/draft.h"

#include "cart/model/p8scii.h"

#include <numeric>

namespace minify {

Snippet::Snippet(std::string code) : Snippet(std::move(code), noOrigin) {}

Snippet::Snippet(std::string code, uint32_t origin) : m_text{std::move(code), {}} {
    m_text.origins.resize(m_text.code.size(), origin);
}

Snippet::Snippet(const lang::SyntaxTree& tree, lang::Range range) : Snippet(std::string(tree.text(range))) {
    std::iota(m_text.origins.begin(), m_text.origins.end(), range.begin);
}

Snippet& Snippet::operator+=(const Snippet& more) {
    if (!m_text.code.empty() && !more.m_text.code.empty()) {
        m_text.code += ' ';
        m_text.origins.push_back(noOrigin);
    }
    m_text.code += more.m_text.code;
    m_text.origins.insert(m_text.origins.end(), more.m_text.origins.begin(), more.m_text.origins.end());
    return *this;
}

Draft::Draft(const lang::Analysis& source) : m_analysis(std::shared_ptr<void>(), &source) {
    std::vector<uint32_t> origins(source.tree().code.size() + 1);
    std::iota(origins.begin(), origins.end(), 0);
    m_origins = std::make_shared<std::vector<uint32_t>>(std::move(origins));
}

Text Draft::traced(Text text) const {
    for (uint32_t& origin : text.origins)
        origin = (*m_origins)[origin];
    return text;
}

Draft Draft::replaced(Text text) const {
    text = traced(std::move(text));
    text.origins.push_back(m_origins->back());
    Draft next = *this;
    next.m_analysis = std::make_shared<lang::Analysis>(lang::Source({}, cart::toUtf8(text.code)));
    next.m_origins = std::make_shared<std::vector<uint32_t>>(std::move(text.origins));
    return next;
}

Draft Draft::edited(std::span<const lang::TextEdit> edits) const {
    return edited(replacementsOf(edits));
}

Draft Draft::edited(std::vector<Replacement> edits) const {
    if (edits.empty())
        return *this;
    std::ranges::stable_sort(edits, {},
                             [](const Replacement& edit) { return std::pair(edit.range.begin, edit.range.end); });
    Text text;
    uint32_t at = 0;
    const auto copyUpTo = [&](uint32_t end) {
        text.code += tree().text({at, end});
        for (; at < end; ++at)
            text.origins.push_back(at);
    };
    for (const auto& [range, inserted] : edits) {
        copyUpTo(range.begin);
        text.code.append(" ").append(inserted.code()).append(" ");
        text.origins.push_back(range.begin);
        for (const uint32_t origin : inserted.m_text.origins)
            text.origins.push_back(origin == Snippet::noOrigin ? range.begin : origin);
        text.origins.resize(text.code.size(), range.begin);
        at = range.end;
    }
    copyUpTo(tree().code.size());
    return replaced(std::move(text));
}

std::vector<Replacement> replacementsOf(std::span<const lang::TextEdit> edits) {
    std::vector<Replacement> replacements;
    for (const auto& [range, text] : edits)
        replacements.push_back({range, text});
    return replacements;
}

} // namespace minify
