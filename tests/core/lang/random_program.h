#pragma once

#include <random>
#include <string>
#include <string_view>

/// Programs that end without an error and print all their variables, full of what rewriting can get wrong: shadowed
/// names, aliased tables, calls with side effects and several results, short forms, and tokens that touch.
class RandomProgram {
public:
    explicit RandomProgram(unsigned seed) : m_random(seed) {}

    std::string text() {
        return "a,b,c=1,2,3 p={x=4,y=5} q=p w={6,7,8}\n"
               "function bump(n) a+=1 q.x+=2 return n+b,9 end\n"
               "function sum(...) local s=0 for v in all{...} do s=s*3+v end return s end\n"
               "function _draw() end\n" +
               expand("B\nfunction play(b)\nB\nprinth(a..' '..b..' '..c)\nend\nplay(E) play(E)\n", 0) +
               "printh(sum(a,b,c,p.x,p.y,q.x,q.y,unpack(w)))";
    }

private:
    std::string_view pick(std::initializer_list<std::string_view> choices) {
        return choices.begin()[m_random() % choices.size()];
    }

    /// Capitals stand for a Block, Statement, Line, Condition, Expression, Operator, Variable or Numeral.
    std::string_view choose(char symbol, int depth) {
        switch (symbol) {
        case 'B': return depth > 4 ? "L\nL" : pick({"S\nS\nS\nS", "L L L\nS", "S\n-- note\nS\nS"});
        case 'S':
            return pick({"L", "L", "L", "L", "if (C) then\nB\nend", "if(C) L", "if(C) L else L", "do B\nend",
                         "if C then B\nelseif C then B\nelse B\nend", "for c=1,2 do\nB\nend", "while(false) L",
                         "if false then B\nelse B\nend", "do local function f(a) L return(E) end V=f(E) end",
                         "repeat local b=E L until b==b", "for i=1,2 do if(C) goto on\nV=E ::on:: end"});
        case 'L':
            return pick({"V=E",
                         "V=E",
                         "V=N",
                         "V=N",
                         "local a=E",
                         "local c=N",
                         "local b,c=E,E",
                         "a=aOE",
                         "p.x=p.xOE",
                         "b=EOb",
                         "V+=E",
                         "idle=E",
                         "local spare=nil",
                         "V,V=E,E",
                         "w={N,N,N,N}",
                         "q={x=E,y=E}",
                         "a,b,c,p.x,p.y=N,N,N,N,N",
                         "c=p.y+p.y*p.y-p.y+p.y",
                         "bump(E)",
                         "w[1]=E",
                         "q=p"});
        case 'C': return pick({"E<E", "(E>E)", "not(E==E)", "(E<E)and(E!=E)", "true", "E>=E or false"});
        case 'E':
            return depth > 7 ? pick({"V", "N"})
                             : pick({"V", "V", "N", "EOE", "EOE", "(EOE)", "(E)", "(-(E))", "flr(E/E)", "bump(E)",
                                     "(bump(E))", "sum(E,(bump(E)))", "(#({N,N,N}))", "((C)and(E)or(E))", "w[2]"});
        case 'O': return pick({"+", "+", "- ", "*", "/", "%", "\\", "&", "^^", "<<", "^"});
        case 'V': return pick({"a", "b", "c", "p.x", "p.y", "q.x"});
        default: return pick({"0", "1", "2", "7", "-1", "0.3", ".5", "0x1f", "100"});
        }
    }

    std::string expand(std::string_view pattern, int depth) {
        std::string code;
        for (const char symbol : pattern)
            code += symbol >= 'A' && symbol <= 'Z' ? expand(choose(symbol, depth), depth + 1) : std::string(1, symbol);
        return code;
    }

    std::mt19937 m_random;
};
