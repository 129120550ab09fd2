package loader
import ("testing";"math/rand/v2";"runtime/debug";"strings";"time";"fmt";"regexp"
"github.com/mlirkit/mlirkit/core")
type fake struct{testing.TB}
func (fake) Fatalf(f string,a ...any){ panic("FATAL "+strings.Split(fmt.Sprintf(f,a...),"\n")[0]) }
func TestMany(t *testing.T){
 s,src:=read(t,"zoo.schema"),read(t,"zoo.mlir"); c:=core.NewContext(); Load(c,s); g,_:=reprint(c,src,true)
 seen:=map[string]bool{}; start:=time.Now(); n:=0
 for seed:=uint64(0);time.Since(start)<25*time.Second;seed++{ n++
  m:=mutate(s,rand.New(rand.NewPCG(seed,0)))
  func(){ defer func(){ if r:=recover();r!=nil{
   key:=fmt.Sprint(r); st:=string(debug.Stack()); st=st[strings.LastIndex(st,"\npanic("):]
   at:=regexp.MustCompile(`core/\S+go:\d+`).FindAllString(st,3)
   if k:=regexp.MustCompile(`\d+|'zoo.*'`).ReplaceAllString(key,"")+at[0];!seen[k]{seen[k]=true
    var d []string; for _,l:=range strings.Split(m,"\n"){ if !strings.Contains(s,l+"\n"){d=append(d,l)}}
    fmt.Println(seed,key,at,d)}}}()
   use(fake{},m,src,g)}()
 }
 fmt.Println(n)
}
