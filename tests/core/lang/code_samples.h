#pragma once

#include "cart/model/error.h"
#include "cart/model/p8scii.h"
#include "lang/analysis/analysis.h"

#include <QString>

#include <map>

using Files = std::map<std::string, std::string>;

inline lang::Source sourceOf(std::string_view code, const Files& files = {}) {
    return lang::Source({}, code, [&files](const std::string& name) {
        if (!files.contains(name))
            throw cart::Error(cart::Message::tr("no such file"));
        return lang::IncludedCode{name, files.at(name)};
    });
}

inline QString readable(std::string_view p8scii) {
    return QString::fromStdString(cart::toUtf8(p8scii));
}

inline QString edited(const lang::Analysis& analysis, std::span<const lang::TextEdit> edits) {
    return readable(lang::applyEdits(analysis.tree().code, edits));
}
