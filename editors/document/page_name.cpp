#include "document/page_name.h"

#include "cart/model/tabs.h"
#include "document/document.h"

namespace document {

QString pageName(const Document& document, const lang::Position& position) {
    if (document.currentName(position.file) != document.file())
        return QString::fromStdString(position.file);
    const std::vector<std::string_view> tabs = cart::splitTabs(document.cart().code);
    const std::string_view title = position.tab < std::ssize(tabs) ? cart::tabTitle(tabs[position.tab]) : "";
    return title.empty() ? Document::tr("tab %1").arg(position.tab) : QString::fromUtf8(title).left(24);
}

} // namespace document
