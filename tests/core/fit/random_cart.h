#pragma once

#include <random>
#include <string>
#include <utility>
#include <vector>

/// Programs that end without an error and print what they work out. They use the whole language, and are full of what
/// saving tokens and packing can get wrong: order of evaluation, numbers of values, shared upvalues, hidden names.
class RandomCart {
public:
    explicit RandomCart(unsigned seed)
        : m_random(seed), m_usesEnvironment(seed % 4 == 1), m_hasHooks(seed % 5 == 2), m_hasLocals(seed % 3 == 0) {}

    std::string text() {
        std::string code =
            std::string(m_hasLocals ? "local " : "") +
            "a,b,c,on=1,2,3,true\n"
            "p={x=4,y=5} q=p w={6,7,8} limit=7 cam={x=1,y=2} keys={up=2,down=3} log=0 kept={}\n"
            "function say(...) local s=select('#',...) for v in all{...} do s..=' '..tostr(v) end printh(s) end\n"
            "function bump(n) a+=1 q.x+=2 log=log*3+1 return n+b,9 end\n"
            "function swap() p,q=q,{x=p.y,y=q.x} cam={x=cam.y,y=b} return 1 end\n"
            "function none() log+=1 end\n"
            "function twice(n) return n*2 end\n"
            "function sum(...) local s=0 for v in all{...} do s=s*3+v end return s end\n"
            "function three(s,i) if(i<2) return i+1,i*2,s,4\nend\n"
            "thing={x=1,y=2} function thing:move(n) self.x+=n self.y-=self.x return self.y end\n"
            "function _draw() end\n";
        if (m_hasHooks)
            code += "v=setmetatable({},{__add=function(x,y) a+=1 return 3 end,__lt=function() b+=1 return true end,"
                    "__index=function(t,k) c+=1 return c end,__call=function(t,n) return n,1 end})\n";
        const std::string body =
            expand("B\nfunction play(b,...)\nB\nB\nsay(a,b,c,...)\nend\nplay(E) play(E,E,nil)\n"
                   "function act(p,c)\nB\nB\nend act(q,E) act({x=1,y=N},2) function once()\nB\nend once()\n",
                   0);
        for (const std::string& function : m_functions)
            code += function + '\n';
        return code + body +
               "for f in all(kept) do say(f()) end say(a,b,c,on,log,p.x,p.y,q.x,q.y,cam.x,cam.y,thing.y,unpack(w))";
    }

private:
    using Choices = std::initializer_list<std::string_view>;

    std::string_view pick(Choices choices) { return choices.begin()[m_random() % choices.size()]; }

    std::string_view statement() {
        if (m_usesEnvironment && m_random() % 8 == 0) {
            return pick({"do local _ENV=setmetatable({b=E},{__index=_ENV}) B\nend", "_ENV.log+=E",
                         "for _ENV in all{p,q} do x+=y y=flr(x/2) end", ";(function(_ENV) x,y=y,x+1 end)(q)"});
        }
        return pick(
            {"L",
             "L",
             "L",
             "L",
             "L",
             "L",
             "L",
             "L",
             "if (C) then\nB\nend",
             "if(C) L\n",
             "if(C) L else L\n",
             "do B\nend",
             "if C then B\nelseif C then B\nelse B\nend",
             "if not (C) then B\nelse if C then B\nend end",
             "if C then if C then B\nend end",
             "if C then a=E else a=E end",
             "if C then on=true else on=false end",
             "if C then say(E,1) else say(E,2) end",
             "if C then p.x=N elseif C then p.x=N else p.x=E end",
             "if C then L none() else L none() end",
             "if a>9 then a=9 end",
             "if p.y<b+1 then p.y=b+1 end",
             "for c=1,2 do\nB\nend",
             "for i=3,1,-1 do add(kept,function() i+=1 return i,b end) if(C) break\nL end",
             "do for i=1,2,1 do for j=1,2 do if(C) goto out\nL end end ::out:: none() end",
             "for k,x in ipairs{E,E} do local b=x add(kept,function() b+=k return b end) L end",
             "for i,j,k,l in three,5,0 do say(i,j,k,l) if(C) break\nend",
             "for x in all{E,N} do say(x) end",
             "do local n=0 ::again:: local b=n add(kept,function() return b end) n+=1 L if(n<2) goto again\nend",
             "do local n=2 while n>0 do n-=1 if(C) goto on\nL ::on:: end end",
             "do local n=0 repeat local c=n n+=1 L until c>0 end",
             "do local function f(a) L return(E) end V=f(E) end",
             "do local function f(n) if(n>0) return f(n-1)\nL end f(2) end",
             "do local a=E local function f() a+=1 return E end say(a+f(),a,f()<a,a>f(),a..f()) a+=f() say(a) end",
             "do local t={1,2} local function f() t={3,4} return 1 end local u=t t[1]=f() say(t[f()],u[1]) end",
             R"(do local co=cocreate(function(...) local b=yield(E,...) L for i=1,2 do yield(i+b) end
return E end) for i=1,4 do say(coresume(co,i,N)) end end)",
             "do local o={x=E,y=E} o.x+=o.y L o.y=o.x*o.x-o.y say(o.x,o.y,o.z) end",
             "for o in all{p,q} do o.x+=o.y o.y=o.x-o.y+a o.x=o.x%9+limit say(o.x,o.y,abs(o.x)) end",
             "foreach({p,{x=E,y=N}},function(o) o.y+=o.x o.x-=o.y L o.x=o.x+o.y end)",
             "R",
             "R R"});
    }

    std::string_view line() {
        return pick({"V=E",
                     "V=E",
                     "V=N",
                     "V=N",
                     "local a=E",
                     "local c=N",
                     "local b,c=E,E",
                     "local a,b=bump(E)",
                     "a=aOE",
                     "p.x=p.xOE",
                     "b=EOb",
                     "V+=E",
                     "V-=E",
                     "idle=E",
                     "p.idle=E",
                     "local spare=nil",
                     "V,V=E,E",
                     "V,V=bump(E)",
                     "a,w[a%2\\1+1]=E,E",
                     "w={N,N,N,N}",
                     "q={x=E,y=E}",
                     "q={x=N,y=N,z='s',f=false}",
                     "cam={x=E,y=E}",
                     "a,b,c,p.x,p.y=N,N,N,N,N",
                     "c=p.y+p.y*p.y-p.y+p.y",
                     "bump(E)",
                     "w[1]=E",
                     "w[swap()]+=E",
                     "q=p",
                     "on=C",
                     "say(E,M)",
                     "say(M)",
                     "say((M))",
                     "local k=E say(E,k)",
                     "local k=M say(k)",
                     "local k=V V=E say(k)",
                     "local k=b say(k,E,k)",
                     "local k=C if k then none() end",
                     "say(#{E,nil,M},#{M,M})",
                     "say(({{N,N},{x=N,'s'},{y={N,true}}})[3].y[1])",
                     "say(({[1]=E,[E]=N,N,k=M})[1])",
                     "thing.move(thing,E)",
                     "P",
                     "P",
                     ";(none)()",
                     "p['x']=E",
                     "say((E)..'!')",
                     "if not later then later=E end say(later)",
                     "say(a~=nil,later==nil,on==true,(C)==false)"});
    }

    std::string_view expression() {
        if (m_hasHooks && m_random() % 12 == 0)
            return pick({"(v+V)", "v.any", "(v(E))", "(v<v and 1 or 2)"});
        return pick({"V",
                     "V",
                     "N",
                     "EOE",
                     "EOE",
                     "(EOE)",
                     "(E)",
                     "(-(E))",
                     "flr(E/E)",
                     "bump(E)",
                     "(bump(E))",
                     "sum(E,M)",
                     "(#({N,N,N}))",
                     "((C)and(E)or(E))",
                     "w[2]",
                     "limit",
                     "keys.up",
                     "twice(E)",
                     "F",
                     "F",
                     "thing:move(E)",
                     "swap()",
                     "max(0,E)",
                     "mid(E,0,9)",
                     "count(w)+1",
                     "(V+1+V-2)",
                     "V*1",
                     "(V*-1)",
                     "band(V+1,3)",
                     "rnd(1)",
                     "(~(E))",
                     "@(1)",
                     "(a+(b-V))"});
    }

    /// Block, Statement, Line, Condition, Expression, Multiple values, Operator, Variable or Numeral.
    std::string_view choose(char symbol, int depth) {
        switch (symbol) {
        case 'B': return depth > 4 ? "L\nL" : pick({"S\nS\nS\nS", "L L L\nS", "S\nS\nS"});
        case 'S': return statement();
        case 'L': return line();
        case 'C':
            return pick({"E<E", "(E>E)", "not(E==E)", "(E<E)and(E!=E)", "true", "E>=E or false", "on", "not on", "V<=N",
                         "later~=nil"});
        case 'E': return depth > 7 ? pick({"V", "N"}) : expression();
        case 'M': return pick({"bump(E)", "unpack(w)", "E", "select(2,bump(N))"});
        case 'O':
            return pick({"+", "+", "- ", "*", "/", "%", "\\", "&", "|", "^^", "<<", ">>", ">>>", "<<>", ">><", "^"});
        case 'V': return pick({"a", "b", "c", "p.x", "p.y", "q.x", "cam.x"});
        default: return pick({"0", "1", "2", "7", "-1", "0.3", ".5", "0x1f", "100"});
        }
    }

    /// A call of a new function, which gives a value or is a procedure.
    std::string call(bool givesValue, int depth) {
        const std::string name = "f" + std::to_string(m_made++);
        const std::string_view body =
            givesValue
                ? pick({"return E", "return a+b", "L return E", "if(C) return E\nreturn E",
                        "if C then return 1 else return E end", "for i=1,3 do while C do return i end end return E,E"})
                : pick({"L", "L L", "if(C) return\nL", "L if C then L return else L end"});
        const std::string_view parameters = pick({"(a,b) ", "(a,b,spare) ", "(b,a,...) ", "(c,a) "});
        m_functions.push_back("function " + name + std::string(parameters) + expand(body, depth + 2) + "\nend");
        return name + expand(pick({"(E,E)", "(N,V)", "(V,N,E)", "(bump(E))", "(E,M)"}), depth + 2);
    }

    /// A statement that has been there before, with other numerals.
    std::string repeated(int depth) {
        if (m_repeated.size() < 3)
            m_repeated.emplace_back(
                pick({"p.x=p.x*N+q.y%N say(p.x+a,N)", "if a+N>b*N then say(a,c+N) none() end",
                      "V=V*N+sum(a,b+N,bump(c))", "for i=1,2 do local k=i*N+b say(k+k,bump(k),b) end"}));
        return expand(m_repeated[m_random() % m_repeated.size()], depth);
    }

    std::string expand(std::string_view pattern, int depth) {
        std::string code;
        for (size_t at = 0; at < pattern.size(); ++at) {
            const char symbol = pattern[at];
            if (pattern.substr(at).starts_with("_ENV"))
                code += pattern.substr(std::exchange(at, at + 3), 4);
            else if (symbol == 'F' || symbol == 'P')
                code += depth > 9 ? (symbol == 'F' ? "1" : "none()") : call(symbol == 'F', depth);
            else if (symbol == 'R')
                code += repeated(depth);
            else
                code +=
                    symbol >= 'A' && symbol <= 'Z' ? expand(choose(symbol, depth), depth + 1) : std::string(1, symbol);
        }
        return code;
    }

    std::mt19937 m_random;
    bool m_usesEnvironment, m_hasHooks, m_hasLocals;
    int m_made = 0;
    std::vector<std::string> m_functions, m_repeated;
};
