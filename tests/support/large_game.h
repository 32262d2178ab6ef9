#pragma once

#include "lang/syntax/measure.h"

#include <random>
#include <string>

namespace support {

/// Statements of about so many tokens that stir the globals `a` to `f` and draw. They hardly repeat each other.
inline std::string busyCode(int tokens, unsigned seed) {
    std::minstd_rand random(seed + 1);
    const auto name = [&] { return std::string(1, static_cast<char>('a' + random() % 6)); };
    const auto value = [&] {
        std::string code = name();
        for (auto terms = 1 + random() % 4; terms > 0; --terms) {
            code += "+-*%&"[random() % 5];
            code += random() % 2 == 0 ? name() : std::to_string(2 + random() % 7);
        }
        return code;
    };
    std::string code;
    while (tokens > 0) {
        std::string line = random() % 4 == 0 ? " if " + value() + ">9 then" : "";
        const bool isOpen = !line.empty();
        line += ' ' + name();
        line += random() % 2 == 0 ? "=" : "+=";
        line += value() + (isOpen ? " else pset(a%128,b%128,c) end\n" : "\n");
        tokens -= lang::countTokens(line);
        code += line;
    }
    return "\n" + code;
}

/// A game of at least so many tokens. `stir` runs forty times in each frame; of the many scenes, the right arrow goes
/// to the next, and each runs once as it is entered.
inline std::string largeGame(int tokens) {
    std::string code = "--large game\na,b,c,d,e,f=1,2,3,4,5,6 place=1\nfunction stir()" + busyCode(200, 0) + "end\n";
    std::string scenes;
    for (unsigned scene = 1; lang::countTokens(code) < tokens; ++scene) {
        const std::string name = "scene_" + std::to_string(scene);
        code += "function " + name + "()" + busyCode(150, scene) + "end\n";
        scenes += name + ',';
    }
    return code + "scenes={" + scenes +
           "}\nfunction _update()\n for i=1,40 do stir() end\n if btnp(1) then place=place%#scenes+1 scenes[place]() "
           "stir() end\nend\n"
           "function _draw() rectfill(0,0,127,8,place) print(a..' '..f,1,1,7) end\n";
}

} // namespace support
