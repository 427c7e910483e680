// What LeetCode puts before every solution.
#include <bits/stdc++.h>
using namespace std;
