; What the test scripts share.
#ifdef _HSP3DISH
#define global say logmes
#else
#define global say mes
#endif

#define global expect(%1) if (%1) == 0 { faults@++ : say "FAIL " + __file__ + ":" + __line__ }
#define global expect_near(%1, %2, %3=0.0001) expect absf(double(%1) - (%2)) <= %3
#define global finish if faults { say "RESULT FAIL" } else { say "RESULT PASS" } : end

	faults = 0
