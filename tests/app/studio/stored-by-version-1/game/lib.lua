function more(number)
 return number+1
end
