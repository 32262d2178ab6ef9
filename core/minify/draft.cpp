#include "minify/draft.h"

#include "cart/model/p8scii.h"

#include <numeric>

namespace minify {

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

Draft Draft::edited(std::vector<lang::TextEdit> edits) const {
    if (edits.empty())
        return *this;
    std::ranges::stable_sort(edits, {}, [](const lang::TextEdit& edit) { return edit.range.begin; });
    Text text;
    uint32_t at = 0;
    const auto copyUpTo = [&](uint32_t end) {
        text.code += tree().text({at, end});
        for (; at < end; ++at)
            text.origins.push_back(at);
    };
    for (const auto& [range, inserted] : edits) {
        copyUpTo(range.begin);
        text.code.append(" ").append(inserted).append(" ");
        text.origins.resize(text.code.size(), range.begin);
        at = range.end;
    }
    copyUpTo(tree().code.size());
    return replaced(std::move(text));
}

} // namespace minify
